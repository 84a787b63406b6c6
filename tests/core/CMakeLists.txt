foreach(test TutorialRulesTest ModernRulesTest HeldKeysTest MatchTest)
    fangkuai_add_test(${test})
endforeach()
