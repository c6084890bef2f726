"""Values, objects, promises and jobs: the abstract operations of ECMA-262, under their own names."""
