"""What only programs written against an earlier release still use.

`table.py` says where each old module path and name is now. The files beside it hold released names
that have lost their last caller. Nothing else in `app` imports from here.
"""
