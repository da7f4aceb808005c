// Makes runnable Code of compiled functions, and owns it until nothing can run it any more.
#pragma once

#include <functional>
#include <memory>
#include <string_view>
#include <vector>

#include "vm/classes/globals.h"
#include "vm/code/code.h"
#include "vm/code/primitive_function.h"

namespace spyglass {

/// Answers a null function for a name that it does not know.
using PrimitiveFinder = Primitive (*)(std::string_view name);

class Linker {
public:
    Linker(Heap& heap, SymbolTable& symbols, Globals& globals, PrimitiveFinder findPrimitive)
        : heap_(heap), symbols_(symbols), globals_(globals), findPrimitive_(findPrimitive) {}

    /// `owner` is null for a script. The code lives only while a class, frame or closure has it.
    Code& link(MethodPointer definition, Class* owner, Scope scope);

    Code& codeOf(FoundMethod found);

    /// A block with no arguments that runs the code with this self.
    Value makeClosure(const Code& code, Value self);

    /// Finds the variables of a class's code afresh, by name, even where that code is running.
    void resolveAgain(const std::function<bool(const Class&)>& hasChanged);

    /// Slot numbers suit only instances of the method's class. If becomeForward: or a change of
    /// superclass gives running code any other self, its method looks variables up by name.
    /// Answers whether it has only now come to that.
    bool checkSelf(Code& code, const Class& selfClass);

    /// Says where compiled code is to call any code, until that is compiled itself.
    void setMachineEntry(const void* address);

    template <typename Visitor>
    void forEach(const Visitor& visit) const {
        for (const auto& method : methods_) {
            if (!isDead(*method)) visit(*method);
        }
    }

    [[nodiscard]] bool isDead(const LinkedMethod& method) const {
        return heap_.isClearing() && method.mark != heap_.cycle();
    }

    /// Frees dead code, and adds up the memory of the program's own that is alive. See eraseSome().
    bool dropUnmarked(std::size_t& cursor, Budget& budget, std::size_t& heldBytes);

private:
    Code& link(LinkedMethod& method, const Function& function);
    void linkPrimitive(const Code& code, Instruction& instruction) const;
    void linkClosure(Code& code, Instruction& instruction);
    Value keep(LinkedMethod& method, Value literal);
    void resolveNames(Code& code);
    Cell cellFor(const LinkedMethod& method, std::string_view name);

    Heap& heap_;
    SymbolTable& symbols_;
    Globals& globals_;
    PrimitiveFinder findPrimitive_;
    std::vector<std::unique_ptr<LinkedMethod>> methods_;
    std::size_t linkedCount_ = 0;
    const void* machineEntry_ = nullptr;
};

}  // namespace spyglass
