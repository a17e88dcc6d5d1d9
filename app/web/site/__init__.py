"""What needs no link: start page, texts, calculator, help with bidding, and embedding."""
