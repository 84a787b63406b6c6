fangkuai_add_tests(core
    TESTS ConsoleRulesTest DealerTest EditingTest FrameKeysTest GoalTest HeldKeysTest LeagueRulesTest MasterRulesTest MatchTest
          ModernRulesTest StageRulesTest TutorialRulesTest)
