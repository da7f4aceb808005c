// What each operator does to the operands that need no send. `integers` works on tagged words where
// it can, and answers false when the result is not a SmallInteger or is an error.
#pragma once

#include <cstdint>

#include "vm/object/value.h"

namespace spyglass::operators {

inline std::int64_t tagged(Value value) {
    return static_cast<std::int64_t>(value.bits());
}

inline bool give(Value& result, std::int64_t taggedResult) {
    result = Value::fromBits(static_cast<std::uint64_t>(taggedResult));
    return true;
}

inline bool giveInteger(Value& result, std::int64_t number) {
    result = Value::integer(number);
    return Value::fitsInteger(number);
}

struct Add {
    static bool integers(Value left, Value right, Value& result) {
        std::int64_t sum = 0;
        const bool overflows = __builtin_add_overflow(tagged(left), tagged(right), &sum);
        return give(result, sum) && !overflows;
    }
    static double floats(double left, double right) { return left + right; }
};

struct Subtract {
    static bool integers(Value left, Value right, Value& result) {
        std::int64_t rest = 0;
        const bool overflows = __builtin_sub_overflow(tagged(left), tagged(right), &rest);
        return give(result, rest) && !overflows;
    }
    static double floats(double left, double right) { return left - right; }
};

struct Multiply {
    static bool integers(Value left, Value right, Value& result) {
        std::int64_t product = 0;
        const bool overflows = __builtin_mul_overflow(tagged(left), right.asInteger(), &product);
        return give(result, product) && !overflows;
    }
    static double floats(double left, double right) { return left * right; }
};

struct Divide {
    static bool integers(Value left, Value right, Value& result) {
        return tagged(right) != 0 && tagged(left) % tagged(right) == 0 &&
               giveInteger(result, tagged(left) / tagged(right));
    }
    static bool allows(double right) { return right != 0; }
    static double floats(double left, double right) { return left / right; }
};

struct FloorDivide {
    static bool integers(Value left, Value right, Value& result) {
        if (tagged(right) == 0) return false;
        const std::int64_t quotient = tagged(left) / tagged(right);
        const std::int64_t remainder = tagged(left) % tagged(right);
        if ((remainder ^ tagged(right)) < 0 && remainder != 0) [[unlikely]] {
            return giveInteger(result, quotient - 1);
        }
        return giveInteger(result, quotient);
    }
};

struct Modulo {
    static bool integers(Value left, Value right, Value& result) {
        if (tagged(right) == 0) return false;
        const std::int64_t remainder = tagged(left) % tagged(right);
        if ((remainder ^ tagged(right)) < 0 && remainder != 0) [[unlikely]] {
            return give(result, remainder + tagged(right));
        }
        return give(result, remainder);
    }
};

struct BitAnd {
    static bool integers(Value left, Value right, Value& result) {
        return give(result, tagged(left) & tagged(right));
    }
};

struct BitOr {
    static bool integers(Value left, Value right, Value& result) {
        return give(result, tagged(left) | tagged(right));
    }
};

struct BitXor {
    static bool integers(Value left, Value right, Value& result) {
        return give(result, tagged(left) ^ tagged(right));
    }
};

struct And : BitAnd {
    static bool booleans(bool left, bool right) { return left && right; }
};

struct Or : BitOr {
    static bool booleans(bool left, bool right) { return left || right; }
};

struct ShiftLeft {
    static bool integers(Value left, Value right, Value& result) {
        const auto count = static_cast<std::uint64_t>(right.asInteger());
        if (count > 63) return false;
        const std::int64_t shifted = tagged(left) << count;
        return shifted >> count == tagged(left) && give(result, shifted);
    }
};

struct ShiftRight {
    static bool integers(Value left, Value right, Value& result) {
        const auto count = static_cast<std::uint64_t>(right.asInteger());
        if (count > 63) return false;
        result = Value::integer(left.asInteger() >> count);
        return true;
    }
};

struct BitShift {
    static bool integers(Value left, Value right, Value& result) {
        if (tagged(right) >= 0) return ShiftLeft::integers(left, right, result);
        return ShiftRight::integers(left, Value::integer(-right.asInteger()), result);
    }
};

}  // namespace spyglass::operators
