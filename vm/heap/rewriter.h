#pragma once

#include <bit>
#include <span>
#include <unordered_map>

#include "vm/heap/collector.h"

namespace spyglass {

/// Makes the references that it is shown to one object lead to another.
class Rewriter final : public RootVisitor {
public:
    Rewriter(Roots& roots, std::span<const Replacement> replacements) : roots_(roots) {
        for (const auto& [from, to] : replacements) {
            from->set(Object::Replaced);
            targets_[from] = to;
        }
    }
    Rewriter(const Rewriter&) = delete;
    Rewriter& operator=(const Rewriter&) = delete;

    ~Rewriter() override {
        for (const auto& [from, to] : targets_) {
            from->clear(Object::Replaced);
        }
    }

    void visit(Value& slot) override {
        if (slot.isObject() && slot.asObject()->has(Object::Replaced)) {
            slot = targets_.at(slot.asObject());
            count_ += 1;
        }
    }

    void noteCompiled(CompiledCode& compiled) override {
        if (count_ != countAtLastFrame_) roots_.noteReplacedIn(compiled);
    }

    void noteActivation(Code& code, Value self) override {
        countAtLastFrame_ = count_;
        roots_.checkSelf(code, self);
    }

    /// Answers whether it changed.
    bool rewrite(Object* object) {
        const std::size_t before = count_;
        for (Value& slot : object->references()) {
            visit(slot);
        }
        if (object->format() == Format::Closure) {
            noteActivation(*std::bit_cast<Code*>(object->slot(0).bits()), object->slot(1));
        }
        return count_ != before;
    }

private:
    Roots& roots_;
    std::unordered_map<Object*, Value> targets_;
    std::size_t count_ = 0;
    std::size_t countAtLastFrame_ = 0;
};

}  // namespace spyglass
