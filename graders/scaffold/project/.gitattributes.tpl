* text=auto eol=lf
**/graders/dist/** -text -diff linguist-generated
