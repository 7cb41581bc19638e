"""What is stored about people: showing, exporting and erasing it."""
