from bridgeviz.cli import main

raise SystemExit(main())
