from solutions.judge.forms import output_of
from solutions.judge.samples import sample_cases, wrong_samples


def test_a_mock_has_ten_different_legal_samples_that_no_constant_passes(problem):
    cases = sample_cases(problem)
    answers = [problem.solve(case) for case in cases]
    assert len(set(cases)) == len(cases) == 10
    assert all(map(problem.is_official, cases))
    assert len(set(answers)) >= 3
    assert wrong_samples(problem, output_of("exam", answers)) == []
