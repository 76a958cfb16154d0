"""`python -m assets.bakery` makes every generated asset again."""

from assets.bakery import fonts, pictures, sounds

for batch in (fonts, pictures, sounds):
    print(f"baking {batch.__name__.rpartition('.')[2]}", flush=True)
    batch.bake()
