from anima.main import main

main()
