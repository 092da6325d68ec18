"""What goes round a page: the list of pages, the menu, Share, and one run."""
