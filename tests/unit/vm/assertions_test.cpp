// The VM's checks on itself, which only the sanitizers' builds have.
#include <gtest/gtest.h>

#include "runtime/session/session.h"
#include "vm/vm.h"

namespace spyglass {
namespace {

class Assertions : public testing::Test {
protected:
    void SetUp() override {
#ifdef NDEBUG
        GTEST_SKIP() << "this build has no assertions";
#endif
    }

    /// Runs a script whose first instruction writes to a register that far past its last.
    static Outcome runWritingPastRegisters(Register distance) {
        SourceUnit unit = compileScript(decodeSource("planted", "3 max: 4"));
        auto script = std::make_shared<MethodDefinition>(*unit.script);
        Function& function = script->function;
        function.instructions.front().a = static_cast<Register>(function.registerCount + distance);
        unit.script = script;
        return Session({}).evaluate(unit);
    }
};

TEST_F(Assertions, CatchARegisterOutsideTheFrame) {
    // It is still inside the stack's memory, where a sanitizer sees nothing wrong.
    EXPECT_DEATH(runWritingPastRegisters(1), "Assertion .*spareRegister");
}

TEST_F(Assertions, CatchAWrongTagOrSlot) {
    EXPECT_DEATH(std::ignore = Value::nil().asInteger(), "Assertion .*isInteger");
    Session session({});
    Object* box = session.vm().heap.allocate(kBoxShape);
    EXPECT_DEATH(std::ignore = box->slot(1), "Assertion .*slotCount");
}

TEST_F(Assertions, CatchACollectionWithoutTheToken) {
    Session session({});
    session.vm().heap.mayCollect = false;
    EXPECT_DEATH(session.vm().collector.collect(CollectionKind::Minor), "must take MayCollect");
}

}  // namespace
}  // namespace spyglass
