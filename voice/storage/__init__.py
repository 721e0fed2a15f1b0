"""What is kept between runs: settings and saved games."""
