// Does a calculation on a worker thread.
#include "runtime/primitives/numbers/long_calculation.h"

#include <array>
#include <string>

#include "runtime/primitives/numbers/calculation.h"
#include "runtime/primitives/worker_bytes.h"

namespace spyglass {
namespace {

constexpr const char* kJobName = "arithmetic";

/// An Integer that a worker can read.
class LentInteger {
public:
    LentInteger(Vm& vm, Integer integer) {
        const Limbs limbs(integer);
        size_ = static_cast<mp_size_t>(mpz_size(limbs.get())) * limbs.sign();
        onlyLimb_ = mpz_getlimbn(limbs.get(), 0);
        if (!integer.isSmall()) bytes_.emplace(vm, integer.value().asObject());
    }

    [[nodiscard]] __mpz_struct number() const {
        __mpz_struct number{};
        mpz_roinit_n(&number, bytes_ ? bytes_->as<mp_limb_t>().data() : &onlyLimb_, size_);
        return number;
    }

private:
    std::optional<LentBytes> bytes_;
    mp_limb_t onlyLimb_ = 0;
    mp_size_t size_ = 0;
};

Conclusion answeringInteger(mpz_srcptr number) {
    if (isTooLong(number)) return answering(Value::nil());
    if (const Value small = trySmallInteger(number); !small.isNil()) return answering(small);
    const auto* bytes = reinterpret_cast<const char*>(mpz_limbs_read(number));
    const ClassIndex index =
        mpz_sgn(number) < 0 ? ClassIndex::LargeNegativeInteger : ClassIndex::LargePositiveInteger;
    return answeringBytes(kJobName, Shape(index, Format::Bytes),
                          std::string(bytes, (mpz_sizeinbase(number, 2) + 7) / 8));
}

}  // namespace

Value calculateOnWorker(Vm& vm, Integer self, Symbol selector, Integer other, Integer third) {
    const Calculation* calculation = calculations::named(selector.utf8());
    if (calculation == nullptr) return Value::nil();
    const std::optional<Cost> cost =
        calculation->plan({Limbs(self).get(), Limbs(other).get(), Limbs(third).get()});
    if (!cost) return Value::nil();
    vm.heap.requireRoom(static_cast<std::size_t>(cost->limbs) * sizeof(mp_limb_t));

    const std::array lent{LentInteger(vm, self), LentInteger(vm, other), LentInteger(vm, third)};
    const std::size_t limit = vm.heap.options().maxBytes;
    return answerFromWorker(vm, WorkKind::Computes, kJobName, [=](const std::stop_token& stop) {
        // GMP can be stopped only where it asks for memory.
        const Scratch::Permit permit = [&](std::size_t bytes) {
            return bytes <= limit && !stop.stop_requested();
        };
        Scratch scratch(&permit);
        const std::array numbers{lent[0].number(), lent[1].number(), lent[2].number()};
        __mpz_struct result{};
        mpz_init(&result);
        const bool hasAnswer =
            calculation->run(&result, {numbers.data(), &numbers[1], &numbers[2]});
        return hasAnswer ? answeringInteger(&result) : answering(Value::nil());
    });
}

}  // namespace spyglass
