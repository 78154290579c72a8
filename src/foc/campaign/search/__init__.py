"""What a seat can search, and how what is found is ranked and quoted. The index itself is store/search.py."""
