"""Machine instructions that numba does not offer, in portable LLVM.

Each intrinsic returns its signature and a function that emits its code.
"""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

LANES = 8  # Items in a vector: one for each neighbour of a cell.
_INT32 = ir.IntType(32)


@intrinsic
def bit_count(typing_context: Any, bits: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.ctpop(arguments[0])

    return types.uint64(types.uint64), generate


@intrinsic
def lowest_bit(typing_context: Any, bits: Any) -> Any:
    """The index of the lowest set bit. There must be one."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], ir.IntType(1)(1))

    return types.uint64(types.uint64), generate


@intrinsic
def top_bit(typing_context: Any, bits: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        is_set = builder.icmp_signed("<", arguments[0], arguments[0].type(0))
        return builder.zext(is_set, ir.IntType(64))

    return types.uint64(bits), generate


@intrinsic
def overlapping_lanes(typing_context: Any, lanes: Any, start: Any, mask: Any) -> Any:
    """Bit i says whether lanes[start + i] shares a bit with the mask, for eight lanes at once."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        lanes = _load_vector(builder, _address(context, builder, signature, arguments))
        shared = builder.and_(lanes, _in_every_lane(builder, arguments[2]))
        are_set = builder.icmp_unsigned("!=", shared, lanes.type(None))
        return builder.bitcast(are_set, ir.IntType(LANES))

    return types.uint8(lanes, types.uint64, lanes.dtype), generate


@intrinsic
def store_sums(typing_context: Any, array: Any, target: Any, source: Any, addend: Any) -> Any:
    """array[target + i] = array[source + i] + addend, for eight lanes at once."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        terms = _load_vector(builder, _address(context, builder, signature, arguments, 2))
        sums = builder.add(terms, _in_every_lane(builder, arguments[3]))
        address = _address(context, builder, signature, arguments)
        builder.store(sums, builder.bitcast(address, sums.type.as_pointer()), align=1)

    return types.none(array, types.uint64, types.uint64, array.dtype), generate


@intrinsic
def prefetch(typing_context: Any, array: Any, index: Any) -> Any:
    """Start fetching an item into the cache. It cannot fault, even past the array's end."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        address = _address(context, builder, signature, arguments)
        address = builder.bitcast(address, ir.IntType(8).as_pointer())
        for_reading, keep_in_all_caches, as_data = (_INT32(flag) for flag in (0, 3, 1))
        kind = ir.FunctionType(ir.VoidType(), [address.type, _INT32, _INT32, _INT32])
        function = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        builder.call(function, [address, for_reading, keep_in_all_caches, as_data])

    return types.none(array, types.uint64), generate


def _address(context: Any, builder: Any, signature: Any, arguments: Any, at: int = 1) -> Any:
    """The address of array[index], where the array is argument 0 and the index argument `at`."""
    array = context.make_array(signature.args[0])(context, builder, arguments[0])
    return builder.gep(array.data, [arguments[at]])


def _load_vector(builder: Any, address: Any) -> Any:
    vector = ir.VectorType(address.type.pointee, LANES)
    return builder.load(builder.bitcast(address, vector.as_pointer()), align=1)


def _in_every_lane(builder: Any, value: Any) -> Any:
    first = builder.insert_element(ir.VectorType(value.type, LANES)(None), value, _INT32(0))
    return builder.shuffle_vector(first, first, ir.VectorType(_INT32, LANES)(None))
