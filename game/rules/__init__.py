"""Both games as pure state machines: a move goes in, events come out."""
