"""What the features share. Nothing here imports one of them."""
