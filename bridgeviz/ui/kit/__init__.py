"""What every page is made with. It knows no bridge."""
