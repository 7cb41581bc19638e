"""What an answer says about each idea. Nothing here needs a mark."""
