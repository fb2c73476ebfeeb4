/// A symmetric positive definite matrix, as the rows of its lower triangular root.
pub(super) struct Cholesky(Vec<Vec<f64>>);

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

impl Cholesky {
    pub fn of(matrix: &[Vec<f64>]) -> Self {
        let mut root = Self(Vec::new());
        for (index, row) in matrix.iter().enumerate() {
            let mut next = root.forward(row);
            next.push((row[index] - dot(&next, &next)).sqrt());
            root.0.push(next);
        }
        root
    }

    fn forward(&self, vector: &[f64]) -> Vec<f64> {
        let mut solved = Vec::with_capacity(self.0.len() + 1);
        for (index, row) in self.0.iter().enumerate() {
            solved.push((vector[index] - dot(row, &solved)) / row[index]);
        }
        solved
    }

    /// The inverse times `vector`.
    pub fn solve(&self, vector: &[f64]) -> Vec<f64> {
        let mut solved = self.forward(vector);
        for (index, row) in self.0.iter().enumerate().rev() {
            solved[index] /= row[index];
            let known = solved[index];
            solved[..index].iter_mut().zip(row).for_each(|(rest, factor)| *rest -= factor * known);
        }
        solved
    }

    /// The diagonal of the inverse.
    pub fn inverse_diagonal(&self) -> Vec<f64> {
        let entry = |at: usize| {
            // A column of the root's inverse, from the diagonal down.
            let mut column = vec![1.0 / self.0[at][at]];
            for (index, row) in self.0.iter().enumerate().skip(at + 1) {
                column.push(-dot(&row[at..], &column) / row[index]);
            }
            dot(&column, &column)
        };
        (0..self.0.len()).map(entry).collect()
    }
}
