from bridgeviz.ui.app import run

run()
