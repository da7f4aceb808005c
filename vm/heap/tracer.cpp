#include "vm/heap/tracer.h"

namespace spyglass {
namespace {

constexpr std::size_t kWorkOfAnAction = 32;

}  // namespace

bool Tracer::advance(Budget& budget) {
    do {
        if (isDraining_) {
            if (!drain(budget)) return false;
            if (walk_->isDone()) return true;
        }
        isDraining_ = walk_->advance(budget);
    } while (!budget.isSpent());
    return false;
}

bool Tracer::drain(Budget& budget) {
    while (scanSome(budget)) {
        if (released_.empty()) return true;
        if (budget.isSpent()) return false;
        budget.spend(kWorkOfAnAction);
        const std::function<void()> action = std::move(released_.back().front());
        released_.back().pop_front();
        if (released_.back().empty()) released_.pop_back();
        action();
    }
    return false;
}

bool Tracer::forget(Budget& budget) {
    return waiting_.eraseSome(forgottenCount_, budget,
                              [](const Object* /*key*/, const Actions& /*left*/) { return true; });
}

void Tracer::whenReached(Value key, std::function<void()> action) {
    if (isReached(key)) return action();
    Actions* actions = waiting_.find(key.asObject());
    if (actions == nullptr) actions = &waiting_.add(key.asObject(), {});
    actions->push_front(std::move(action));
    noteAwaited(key.asObject());
}

void Tracer::release(Object* key) {
    if (Actions* actions = waiting_.isEmpty() ? nullptr : waiting_.find(key)) {
        released_.push_back(std::move(*actions));
        waiting_.erase(key);
    }
}

/// Each instance of Metaclass stands for another class, so that one never counts as known.
void Tracer::noteClassOf(Object* object) {
    const auto index = static_cast<std::size_t>(object->classIndex());
    if (index >= knownClasses_.size()) knownClasses_.resize(2 * (index + 1));
    knownClasses_[index] = object->classIndex() == ClassIndex::Metaclass ? 0 : 1;
    walk_->reachClassOf(object);
}

}  // namespace spyglass
