// What each instruction reports to the value analysis, on the dispatch table that it uses.
#pragma once

#include "vm/interpreter/handlers/data.h"

namespace spyglass::handlers {

/// Reports an instruction that is about to run.
template <Opcode kOpcode>
[[gnu::always_inline]] inline void reportBeforeRunning(const Instruction* pc, Registers fp,
                                                       ValueAnalysis& values) {
    using enum Opcode;
    if constexpr (kOpcode == StoreField || kOpcode == StoreName) {
        const Value self = fp[kSelfRegister];
        if (self.isObject() && !self.asObject()->has(Object::ReadOnly))
            values.noteWrite(self, fp[pc->b]);
    } else if constexpr (kOpcode == StoreGlobal) {
        if (Cell(constantOf(pc)).isBound()) values.noteWrite(constantOf(pc), fp[pc->b]);
    } else if constexpr (kOpcode == StoreElement) {
        values.noteWrite(fp[pc->a], fp[pc->b]);
    } else if constexpr (kOpcode == StoreBox) {
        if (fp[pc->b].isObject()) values.noteLink(fp[pc->a], fp[pc->b]);
    } else if constexpr (kOpcode == MakeArray) {
        const Code& code = codeOf(fp);
        values.noteLine(code.function.positions[code.indexOf(pc)].line);
    } else if constexpr (kOpcode == Return) {
        values.noteExit({fp, pc}, fp[pc->a]);
    } else if constexpr (kOpcode == ReturnConstant) {
        values.noteExit({fp, pc}, constantOf(pc));
    }
}

/// If the message is sent after all, the method reports its own writes.
SLOW_PATH(analyzedAtPut) {
    const Value receiver = fp[pc->c];
    if (!canPutDirectly(receiver, fp[pc->d], fp[pc->e])) GOTO(sendAfterAll<2>);
    vm.values.noteWrite(receiver, fp[pc->e]);
    GOTO(atPut<dispatch>);
}

SLOW_PATH(analyzedPrimitive) {
    // The primitive that ends a process belongs to no method.
    if (pc != codeOf(fp).entry) GOTO(primitive<Tracing::Off>);
    GOTO((primitive<Tracing::Off, true>));
}

}  // namespace spyglass::handlers
