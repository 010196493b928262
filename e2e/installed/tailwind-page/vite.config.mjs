import tailwind from '@tailwindcss/vite';

export default {
  plugins: [tailwind()],
  build: { rolldownOptions: { input: ['index.html', 'tailwind.html'] } },
};
