fangkuai_add_tests(core
    TESTS ConsoleRulesTest DealerTest EditingTest FrameKeysTest GoalTest HeldKeysTest MasterRulesTest MatchTest
          ModernRulesTest TutorialRulesTest)
