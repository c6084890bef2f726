"""What does this JavaScript print, and why?"""
