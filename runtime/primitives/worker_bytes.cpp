#include "runtime/primitives/worker_bytes.h"

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "vm/heap/widening.h"

namespace spyglass {
namespace {

std::span<char> rawElementsOf(Object* object) {
    if (object->format() == Format::WideText) object = object->references().back().asObject();
    const Shape shape = object->shape();
    return {reinterpret_cast<char*>(object->words() + shape.slotCount() + 1),
            object->length() * shape.elementSize()};
}

/// Otherwise becomeForward: could take the root to another object, and let this one be freed.
Root pin(Vm& vm, Object* object) {
    object->set(Object::Pinned);
    return vm.roots.add(object->value());
}

}  // namespace

LentBytes::LentBytes(Vm& vm, Object* object) {
    const std::span<char> elements = rawElementsOf(object);
    if (elements.size() > Nursery::kMaxObjectBytes) {
        owner_ = pin(vm, object);
        bytes_ = {elements.data(), elements.size()};
        return;
    }
    const auto copy = std::make_shared<std::vector<std::uint64_t>>((elements.size() / 8) + 1);
    auto* start = reinterpret_cast<char*>(copy->data());
    std::ranges::copy(elements, start);
    owner_ = copy;
    bytes_ = {start, elements.size()};
}

// Only the VM's thread can allocate, so a long result goes back to a worker to be copied and freed.
Conclusion answeringBytes(const char* name, Shape shape, std::string bytes, bool isWide) {
    return [=, source = std::make_shared<std::string>(std::move(bytes))](Vm& vm) {
        Object* object = vm.heap.allocate(shape, source->size() / (isWide ? sizeof(char32_t) : 1));
        if (isWide) widenBlank(vm.heap, String(object->value()));
        char* target = rawElementsOf(object).data();
        if (source->size() <= 4 * Nursery::kMaxObjectBytes) {
            std::ranges::copy(*source, target);
            return object->value();
        }
        return answerFromWorker(vm, WorkKind::Computes, name,
                                [source, target, root = pin(vm, object)](const std::stop_token&) {
                                    std::ranges::copy(*source, target);
                                    std::string().swap(*source);
                                    return [root](Vm& /*vm*/) {
                                        root->asObject()->clear(Object::Pinned);
                                        return *root;
                                    };
                                });
    };
}

}  // namespace spyglass
