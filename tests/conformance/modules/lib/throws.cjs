console.log('tries');
throw new Error('broken');
