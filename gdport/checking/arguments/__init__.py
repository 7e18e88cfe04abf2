"""One set of inputs, from what the user gives to what each side gets."""
