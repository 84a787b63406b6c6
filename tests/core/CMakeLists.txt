foreach(test TutorialRulesTest ModernRulesTest HeldKeysTest FrameKeysTest ConsoleRulesTest MasterRulesTest DealerTest
             MatchTest GoalTest EditingTest)
    fangkuai_add_test(${test})
endforeach()
