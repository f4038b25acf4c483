"""What is kept between launches."""
