"""Lets compiled code call the master's own feature functions, so that there is one encoding."""

from inspect import isfunction

from numba import types
from numba.extending import intrinsic, overload_method, register_jitable

from cardtable.games.makao import features
from cardtable.games.makao.features import features_of, rank_mask

__all__ = ["features_of", "rank_mask"]

for function in filter(isfunction, vars(features).values()):
    if function.__module__ == features.__name__:
        register_jitable(error_model="numpy")(function)


@intrinsic
def _ones(typing, number):
    return types.int64(types.int64), lambda context, builder, signature, values: builder.ctpop(values[0])


@overload_method(types.Integer, "bit_count")
def _bit_count(number):
    return lambda number: _ones(number)
