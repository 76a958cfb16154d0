from . import bake

bake()
