"""What is kept between launches: rows in and rows out, with no rule of play."""
