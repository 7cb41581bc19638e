"""What students see, and the signed token that lets them see it inside a frame."""
