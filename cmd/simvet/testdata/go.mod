module mygame

go 1.26
