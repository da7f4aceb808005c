#include <gmock/gmock.h>

#include "tests/unit/projects/repositories.h"

namespace spyglass::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class Baselines : public testing::Test, protected Repositories {
protected:
    [[nodiscard]] std::string versionOfTea() const {
        const Outcome outcome = spyglass({"eval", "-l", "app", "Tea version"});
        return outcome.status == 0 ? outcome.out : outcome.err;
    }
};

TEST_F(Baselines, TestRunsOnlyTheProjectsOwnTestsAfterItsHooks) {
    publish("Tea", "v1.0.0");
    writeProject("app", "App", dependency("Tea", "") + R"(
        spec package: 'App' with: [spec requires: #Tea; preLoadDoIt: #before; includes: 'Extra'];
            package: 'App-Tests' with: [spec requires: #('App')];
            package: 'Extra'; package: 'Tools';
            group: 'Tests' with: 'App-Tests';
            postLoadDoIt: #after:spec:.
        spec for: #(gemstone #'pharo7.x') do: [spec package: 'App' with: [spec requires: 'Absent']].
        spec for: #mine do: [spec package: 'Extra' with: [spec postLoadDoIt: #iceberg]])",
                 R"(customProjectAttributes [ ^#(mine) ]
        before [ Smalltalk at: #Steps put: {Tea version. Smalltalk includesKey: #App} ]
        after: loader spec: aSpec [ Steps := Steps copyWith: Extra name ]
        iceberg [ IceRepository registry ])");
    writePackage("app", "App", "Object subclass: App []");
    writePackage("app", "Extra", "App subclass: Extra []");
    writePackage("app", "Tools", "this is not loaded [");
    writePackage("app", "App-Tests", R"(TestCase subclass: AppTest [
        testSteps [ self assert: Steps equals: #('v1.0.0' false #Extra) ] ])");
    const Outcome outcome = spyglass({"test", "app"});
    EXPECT_EQ(outcome.out, "1 passed, 0 failed\n") << outcome;
    EXPECT_THAT(outcome.err, HasSubstr("warning: BaselineOfApp>>iceberg did not finish"));
    EXPECT_THAT(spyglass({"eval", "-l", "app", "--group", "Tools", "1"}).err,
                HasSubstr("Tools.st:1:"));
    EXPECT_THAT(spyglass({"test", "--group", "Nope", "app"}).err,
                HasSubstr("Its groups are Tests"));
}

TEST_F(Baselines, AHookThatFailsIsAnError) {
    writeProject("app", "App", "spec postLoadDoIt: #broken", "broken [ 1 / 0 ]");
    const Outcome outcome = spyglass({"eval", "-l", "app", "7"});
    EXPECT_THAT(outcome.err, HasSubstr("ZeroDivide"));
    EXPECT_EQ(outcome.status, 1);
}

TEST_F(Baselines, APinHoldsWithNoRepositoryUntilItIsUpdated) {
    publish("Tea", "v1.9.0");
    writeProject("app", "App", dependency("Tea", "v1.x"));
    ASSERT_THAT(spyglass({"deps", "app"}).out, HasSubstr("Tea  https://github.com/ada/Tea:v1.x"));
    publish("Tea", "v1.10.0");
    publish("Tea", "v2.0.0");
    std::filesystem::rename(path() / "remote", path() / "away");
    EXPECT_EQ(versionOfTea(), "'v1.9.0'\n");
    std::filesystem::rename(path() / "away", path() / "remote");
    std::filesystem::remove_all(path() / "cache");
    EXPECT_EQ(versionOfTea(), "'v1.9.0'\n");
    ASSERT_EQ(spyglass({"deps", "--update", "app"}).status, 0);
    EXPECT_EQ(versionOfTea(), "'v1.10.0'\n");
    writeProject("app", "App", dependency("Tea", "v2.0.0"));
    EXPECT_EQ(versionOfTea(), "'v2.0.0'\n");
    write("app/spyglass.lock", R"({"Tea": {"commit": "../..", "asked": []}})");
    EXPECT_THAT(versionOfTea(), HasSubstr("app/spyglass.lock is damaged"));
}

TEST_F(Baselines, OneVersionSuitsAllOrElseTheErrorNamesWhoAsked) {
    publish("Tea", "v1.1.0");
    publish("Tea", "v1.2.0");
    publish("Tea", "v2.0.0");
    publish("Pot", "v1", dependency("Tea", "v1.1.x") + dependency("App", "master"));
    writeProject("app", "App", dependency("Tea", "v1.x") + dependency("Pot", "v1"));
    EXPECT_EQ(versionOfTea(), "'v1.1.0'\n");
    writeProject("app", "App", dependency("Tea", "v2.x") + dependency("Pot", "v1"));
    EXPECT_THAT(versionOfTea(), AllOf(HasSubstr("App asks for github://ada/Tea:v2.x"),
                                      HasSubstr("Pot asks for github://ada/Tea:v1.1.x")));
    EXPECT_EQ(spyglass({"eval", "-l", "remote/Tea", "-l", "app", "Tea version"}).out, "'v2.0.0'\n");
}

TEST_F(Baselines, WhatIsMissingIsAnErrorThatNamesWhoAsked) {
    publish("Tea", "v1");
    for (const auto& [baseline, complaint] : std::vector<std::pair<std::string, std::string>>{
             {dependency("Cup", ""),
              "Cannot get Cup, which App asks for at github://ada/Cup: git says"},
             {dependency("Tea", "v3"), "Cannot get Tea, which App asks for at github://ada/Tea:v3"},
             {"spec package: 'Spoon'", "app/src has no package Spoon"},
             {"spec group: 'default' with: 'Milk'",
              "no package or group 'Milk', which default of App"},
             {"spec project: 'Old' with: [spec repository: 'http://me:secret@example.org/mc']",
              "which App asks for at http://example.org/mc: only github://"}}) {
        writeProject("app", "App", baseline);
        const Outcome outcome = spyglass({"test", "app"});
        EXPECT_THAT(outcome.err, HasSubstr(complaint));
        EXPECT_EQ(outcome.status, 2);
    }
}

TEST_F(Baselines, OnlyWhatTheGroupNeedsAndTheLibraryLacksIsFetched) {
    writeProject(
        "app", "App",
        dependency("Absent", "") + dependency("Ston", "") + "spec group: 'default' with: 'Ston'");
    EXPECT_EQ(spyglass({"eval", "Smalltalk load: 'app'. 7"}).out, "7\n");
}

TEST_F(Baselines, AScriptLoadsAsAReadmeSays) {
    publish("Tea", "v1");
    EXPECT_EQ(spyglass({"eval",
                        "Metacello new baseline: 'Tea'; repository: 'github://ada/Tea/src'; load. "
                        "Tea version"})
                  .out,
              "'v1'\n");
}

TEST_F(Baselines, ClassesAreInitializedDownTheTreeWithPoolsFirst) {
    for (const auto& [name, above] :
         {std::pair{"A", "Object"}, {"M", "Object"}, {"Z", "A"}, {"Y", "SharedPool"}}) {
        write(std::string("one/") + name + ".st",
              std::string(above) + " subclass: " + name + " [ " + name +
                  " class >> initialize [ Transcript show: self name ] ]");
    }
    write("two/B.st",
          "Object subclass: B [ B class >> initialize [ Transcript show: self name ] ]");
    EXPECT_EQ(spyglass({"eval", "-l", "one", "-l", "two", "7"}).out, "YAZMB7\n");
}

}  // namespace
}  // namespace spyglass::test
