"""The processor's hint that memory will soon be read, which numba does not offer. It never changes a result."""

from collections.abc import Callable
from typing import Any, cast

import numba
from llvmlite import ir
from numba.extending import intrinsic
from numpy.typing import NDArray


def _prefetch(_: object, array: Any, index: Any) -> Any:
    def build(context: Any, builder: Any, _: object, values: Any) -> None:
        item = builder.gep(context.make_array(array)(context, builder, values[0]).data, [values[1]])
        address, number = builder.bitcast(item, ir.IntType(8).as_pointer()), ir.IntType(32)
        kind = ir.FunctionType(ir.VoidType(), [address.type, number, number, number])
        to_read, keep_near, is_data = number(0), number(3), number(1)
        hint = builder.module.declare_intrinsic("llvm.prefetch", [address.type], kind)
        builder.call(hint, [address, to_read, keep_near, is_data])

    return numba.void(array, numba.int64), build


# For kernels only. The index is into the flattened array, and is safe even outside it.
prefetch = cast(Callable[[NDArray[Any], int], None], intrinsic(_prefetch))
