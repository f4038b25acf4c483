"""The Smart Game Format, FF[4]. Its grammar is sgfmill's."""
