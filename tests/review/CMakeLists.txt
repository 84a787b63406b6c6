fangkuai_add_tests(review
    TESTS AdviceTest ExplanationTest FingerprintTest JudgeTest ProblemTest ReviewTest TempoTest
    LINKS fangkuai_bot_support fangkuai_review fangkuai_wording)
