from iso_runner.cli import main

raise SystemExit(main())
