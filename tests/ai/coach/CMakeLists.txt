fangkuai_add_tests(coach
    TESTS AdviceTest ExplanationTest FingerprintTest JudgeTest PeopleTest ProblemTest ReviewTest TempoTest
    LINKS fangkuai_bot_support fangkuai_content fangkuai_formats fangkuai_text)
