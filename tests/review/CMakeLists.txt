foreach(name AdviceTest JudgeTest ProblemTest ReviewTest TempoTest)
    fangkuai_add_test(${name} LINKS fangkuai_bot_support fangkuai_review)
endforeach()
fangkuai_add_test(ExplanationTest LINKS fangkuai_bot_support fangkuai_wording)
