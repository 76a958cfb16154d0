"""The window, input, drawing and sound: everything that the scenes share."""
