"""Which final variables of two scripts are compared."""
