"""What the Learn and Practise screens share."""
