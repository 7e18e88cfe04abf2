"""Translates a .m function to readable Python, and checks the result against the original."""
