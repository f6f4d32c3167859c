"""What the workshop's Print and Game day need, beyond what the commands share with them."""
