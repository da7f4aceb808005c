#include "runtime/primitives/instruments/batches.h"

#include <algorithm>
#include <array>

#include "runtime/primitives/families.h"
#include "vm/core/calls.h"

namespace spyglass {
namespace {

constexpr std::size_t kMostBytesCopiedAtOnce = std::size_t{512} << 10;

struct PendingBatches : Resource {
    Batched work;
    Conclusion conclusion;
    bool isDone = false;
};

/// Work that has thrown throws again.
bool advanceBatches(Vm& vm, Unused /*self*/, Native<PendingBatches> pending) {
    Batch batch(vm.clock);
    return pending->isDone = pending->work.advance(batch);
}

Value concludeBatches(Vm& vm, Unused /*self*/, Native<PendingBatches> pending) {
    if (!pending->isDone || !pending->conclusion) return Value::failed();
    PendingBatches& done = *pending;
    const Value answer = done.conclusion(vm);
    if (answer != Value::exhausted()) done.conclusion = nullptr;
    return answer;
}

}  // namespace

Value answerInBatches(Vm& vm, Batched work, Conclusion conclusion) {
    if (Batch first(vm.clock); work.advance(first)) return conclusion(vm);
    auto pending = std::make_unique<PendingBatches>();
    pending->work = std::move(work);
    pending->conclusion = std::move(conclusion);
    const Value driver = vm.libraryGlobal("NativeBatches");
    return answerBySending(vm, &vm.classes.classOf(driver), vm.symbols.intern(LibraryName("run:")),
                           std::array{driver, makeNative(vm.heap, std::move(pending))});
}

Conclusion concludingWithBytes(std::string bytes, BytesUser use) {
    if (!use) use = [](Vm& /*vm*/, Value array) { return array; };
    return [text = std::make_shared<std::string>(std::move(bytes)), use](Vm& vm) {
        if (text->size() <= kMostBytesCopiedAtOnce) {
            return use(vm, makeByteArray(vm.heap, *text).value());
        }
        Object* array = vm.heap.allocate(kByteArrayShape, text->size());
        const auto copy = [text, use, root = vm.roots.add(array->value()),
                           target = array->elements<char>()](const std::stop_token&) -> Conclusion {
            std::ranges::copy(std::string(std::move(*text)), target.begin());
            return [use, root](Vm& same) { return use(same, *root); };
        };
        return answerFromWorker(vm, WorkKind::Computes, "report", copy);
    };
}

PrimitiveRows batchPrimitives() {
    static constexpr std::array kRows{
        primitive<advanceBatches>("batchesAdvance"),
        primitive<concludeBatches>("batchesConclude"),
    };
    return kRows;
}

}  // namespace spyglass
