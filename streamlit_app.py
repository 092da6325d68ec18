from bridgeviz.ui.frame.app import run

run()
